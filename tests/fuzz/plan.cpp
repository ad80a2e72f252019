#include "core/model/plan_file.h"
#include "core/model/problem.h"
#include "tests/fuzz/fuzz.h"

using namespace semblance;

namespace {

/// A method with a setting of each type, named s0, s1 and so on.
MethodInfo everyType() {
    using Type = SettingSpec::Type;
    MethodInfo method{"m"};
    for (int index = 0; index <= int(Type::File); ++index) {
        SettingSpec spec{.key = QString("s%1").arg(index), .type = Type(index), .most = 100};
        if (spec.type == Type::Choice || spec.type == Type::ChoiceByColumn) {
            spec.choices = {{"x", "X"}, {"y", "Y"}};
        }
        method.settings.push_back(spec);
    }
    return method;
}

} // namespace

/// Any plan is refused with an Error, or is written as text that reads back the same, and is applied to data.
extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size) {
    static const std::vector methods{everyType()};
    PlanFile file;
    try {
        file = parsePlan(QString::fromUtf8(bytes, qsizetype(size)), methods, "input");
    } catch (const Error& error) {
        fuzz::require(!error.message().isEmpty(), "a refusal says why");
        return 0;
    }
    const QString text = formatPlan(file, methods);
    fuzz::require(formatPlan(parsePlan(text, methods, "output"), methods) == text, "a plan survives");
    try {
        checkReported(prepare({.plan = file.plan,
                               .data = fuzz::sample(),
                               .rules = "r: 1 <= a / b <= 9\na == b + c",
                               .locks = file.locks}));
    } catch (const Error& error) {
        fuzz::require(!error.message().isEmpty(), "a refusal says why");
    }
    return 0;
}
