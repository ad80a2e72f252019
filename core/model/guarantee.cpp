#include "core/model/guarantee.h"

#include "core/base/tr.h"
#include "core/base/wording.h"
#include "core/stats/normal.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QUuid>

#include <algorithm>

namespace semblance {

double Neighborhood::psi(double value) const {
    return neighbor == Neighbor::Sqrt ? std::sqrt(value) : std::log(value + offset);
}

double Neighborhood::valueAt(double transformed) const {
    return std::max(0.0, neighbor == Neighbor::Sqrt ? transformed * std::abs(transformed)
                                                    : std::exp(transformed) - offset);
}

double bestGuess(const Guarantee& guarantee) {
    return guarantee.epsilon > 0 ? 1 / (1 + std::exp(-guarantee.epsilon)) : normalCdf(guarantee.mu / 2);
}

QString describe(const Guarantee& guarantee) {
    const double percent = std::ceil(1000 * bestGuess(guarantee)) / 10;
    const QString attack =
        guarantee.items.empty()
            ? Tr::tr("With epsilon = %1 in all, an attacker who knows everything else, and must choose "
                     "between two homes for one worker, %2.")
                  .arg(withDecimalMark(QString::number(guarantee.epsilon, 'g', 4)))
            : Tr::tr("With mu = %1, an attacker who knows everything else, and must choose between two "
                     "neighbouring sets of values for one establishment, %2.")
                  .arg(withDecimalMark(QString::number(guarantee.mu, 'g', 4)));
    return attack.arg(
        percent < 100
            ? Tr::tr("is right at most %L1% of the time, against 50% by chance").arg(percent, 0, 'f', 1)
            : Tr::tr("may in the worst case be right almost always, against 50% by chance: the promise is "
                     "weak"));
}

Guarantee newGuarantee(bool seeded) {
    return {.seeded = seeded,
            .draw = seeded ? QString() : QUuid::createUuid().toString(QUuid::WithoutBraces)};
}

QString seededNote() {
    return Tr::tr(
        "The noise follows from a seed that was given, so it is no secret and the run cannot be released.");
}

QJsonValue guaranteeJson(const Guarantee& guarantee) {
    QJsonObject json{
        {"seeded", guarantee.seeded}, {"draw", guarantee.draw}, {"best_guess", bestGuess(guarantee)}};
    if (guarantee.items.empty()) {
        json["epsilon"] = guarantee.epsilon;
        return json;
    }
    QJsonArray items;
    for (const Neighborhood& item : guarantee.items) {
        items.append(QJsonObject{{"name", item.item},
                                 {"neighbor", item.neighbor == Neighbor::Log ? "log" : "sqrt"},
                                 {"distance", item.distance},
                                 {"offset", item.offset}});
    }
    json["mu"] = guarantee.mu;
    json["items"] = items;
    return json;
}

std::optional<Guarantee> guaranteeFromJson(const QJsonValue& json) {
    if (!json.isObject()) {
        return {};
    }
    Guarantee guarantee{.mu = json["mu"].toDouble(),
                        .epsilon = json["epsilon"].toDouble(),
                        .seeded = json["seeded"].toBool(true),
                        .draw = json["draw"].toString()};
    const QJsonArray items = json["items"].toArray();
    for (const QJsonValue item : items) {
        guarantee.items.push_back({item["name"].toString(),
                                   item["neighbor"] == "log" ? Neighbor::Log : Neighbor::Sqrt,
                                   item["distance"].toDouble(), item["offset"].toDouble()});
    }
    return guarantee;
}

} // namespace semblance
