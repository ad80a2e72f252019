#include "core/formats/dates.h"

#include <QLocale>
#include <QRegularExpression>

namespace semblance {
namespace {

constexpr qint64 secondsPerDay = 86'400;

QString momentText(QDate date, double seconds) {
    return date.toString(Qt::ISODate) + (seconds == 0 ? QString() : ' ' + clockText(seconds));
}

/// The number of an English month, written out or cut to three letters or more; else 0.
int monthNamed(QStringView word) {
    for (int month = 1; month <= 12; ++month) {
        if (QLocale::c().monthName(month).startsWith(word, Qt::CaseInsensitive)) {
            return month;
        }
    }
    return 0;
}

/// The text in ISO 8601, or empty if it is no date in that order.
QString isoDate(const QString& text, DateOrder order) {
    static const QRegularExpression pattern(
        R"(^(?:(?<y>\d{4})[-/.](?<m>\d\d?)[-/.](?<d>\d\d?)|(?<a>\d\d?)(?<mark>[-/.]) ?(?<b>\d\d?)\k<mark> ?(?<year>\d{4})|)"
        R"((?<day>\d\d?)[-. ]{0,2}(?<month>[a-z]{3,9})[-., ]{0,2}(?<yearAfterMonth>\d{4})|)"
        R"((?<monthFirst>[a-z]{3,9})\.? (?<daySecond>\d\d?),? (?<yearAfterDay>\d{4})))"
        R"((?:[T ](?<h>\d\d?):(?<min>\d\d)(?::(?<s>\d\d)(?:\.0+)?)?Z?)?$)",
        QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = pattern.match(text);
    if (!match.hasMatch()) {
        return {};
    }
    const auto number = [&](QStringView name) { return match.capturedView(name).toInt(); };
    QDate date;
    if (match.hasCaptured(u"y")) {
        date = {number(u"y"), number(u"m"), number(u"d")};
    } else if (match.hasCaptured(u"a")) {
        const bool dayFirst = order == DateOrder::DayFirst;
        date = {number(u"year"), number(dayFirst ? u"b" : u"a"), number(dayFirst ? u"a" : u"b")};
    } else if (match.hasCaptured(u"day")) {
        date = {number(u"yearAfterMonth"), monthNamed(match.capturedView(u"month")), number(u"day")};
    } else {
        date = {number(u"yearAfterDay"), monthNamed(match.capturedView(u"monthFirst")), number(u"daySecond")};
    }
    const QTime time(number(u"h"), number(u"min"), number(u"s"));
    return date.isValid() && time.isValid() ? momentText(date, QTime(0, 0).secsTo(time)) : QString();
}

std::optional<QStringList> isoDates(const QStringList& labels, DateOrder order) {
    QStringList dates;
    for (const QString& label : labels) {
        dates.append(isoDate(label, order));
        if (dates.back().isEmpty()) {
            return {};
        }
    }
    return dates;
}

} // namespace

QString dateText(QDate origin, double days) {
    if (!(days >= double(origin.daysTo({1, 1, 1})) && days < double(origin.daysTo({9999, 12, 31})))) {
        return numberText(days);
    }
    const double seconds = std::rint(days * secondsPerDay);
    const double whole = std::floor(seconds / secondsPerDay);
    return momentText(origin.addDays(qint64(whole)), seconds - whole * secondsPerDay);
}

QString clockText(double seconds) {
    if (!(seconds >= 0 && seconds < 1e12)) {
        return numberText(seconds);
    }
    const qint64 whole = qRound64(seconds);
    return QString::asprintf("%02lld:%02lld:%02lld", whole / 3600, whole / 60 % 60, whole % 60);
}

DateReading respellDates(QStringList& labels, std::optional<DateOrder> order) {
    const auto first = isoDates(labels, order.value_or(DateOrder::DayFirst));
    const auto second = order ? std::nullopt : isoDates(labels, DateOrder::MonthFirst);
    if (!first && !second) {
        return DateReading::NoDates;
    }
    if (first && second && *first != *second) {
        return DateReading::Ambiguous;
    }
    labels = first ? *first : *second;
    return DateReading::Read;
}

} // namespace semblance
