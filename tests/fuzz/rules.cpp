#include "core/formats/rules/rule_file.h"
#include "core/model/problem.h"
#include "tests/fuzz/fuzz.h"

#include <QTemporaryFile>

using namespace semblance;

/// Any rule file is refused with an Error, or is checked against data and written for validate.
extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size) {
    static QTemporaryFile file;
    fuzz::require(file.open() && file.resize(0) && file.write(bytes, qint64(size)) >= 0 && file.flush(),
                  "the input is saved");
    try {
        QStringList notes;
        const Study study{.data = fuzz::sample(),
                          .rules = readRules({file.fileName()}, fuzz::sample(), notes)};
        const Problem problem = prepare(study);
        fuzz::require(checkReported(problem).verdicts.size() == study.data.rowCount(),
                      "each record is judged");
        validateText(problem.rules, ValidateForm::Yaml, study.data, {});
    } catch (const Error& error) {
        fuzz::require(!error.message().isEmpty(), "a refusal says why");
    }
    return 0;
}
