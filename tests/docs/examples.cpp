#include "tests/docs/examples.h"

#include "core/formats/files.h"

#include <QDir>
#include <QRegularExpression>

namespace semblance::test {
namespace {

using Kind = Example::Kind;

Kind kindOf(const QString& fence, const QString& text) {
    const std::tuple<const char*, const char*, Kind> looks[] = {
        {"sh", R"(^(semblance|installer/|build/|tests/|packaging/|(cmake|ctest|cpack|git|sudo|xvfb-run) ))",
         Kind::Commands},
        {"toml", R"(^(#.*\n)*(\[|\w+ = ))", Kind::Toml},
        {"csv", R"(^\w+(,\w+)+\n)", Kind::Table},
        {"text", "(?!)", Kind::Text}};
    for (const auto& [name, pattern, kind] : looks) {
        if (fence.isEmpty() ? text.contains(QRegularExpression(pattern)) : fence == name) {
            return kind;
        }
    }
    return Kind::Rules;
}

} // namespace

QStringList manualPages() {
    QStringList pages = QDir(PROJECT_ROOT "/docs").entryList({"*.md"});
    return QDir(PROJECT_ROOT).entryList({"README.md"}) +
           pages.replaceInStrings(QRegularExpression("^"), "docs/");
}

QString pageText(const QString& page) {
    return readTextFile(PROJECT_ROOT "/" + page);
}

std::vector<Example> examplesOf(const QString& page) {
    static const QRegularExpression part(R"(^#+ (?<heading>.*)$)"
                                         R"(|^ *```(?<fence>\w*)\n(?<fenced>(?:.*\n)*?) *```$)"
                                         R"(|(?<=\n\n)(?<indented>(?: {4}.*\n+)+))",
                                         QRegularExpression::MultilineOption);
    const QString all = pageText(page);
    std::vector<Example> examples;
    QString heading;
    for (const QRegularExpressionMatch& found : part.globalMatch(all)) {
        if (found.hasCaptured("heading")) {
            heading = found.captured("heading");
            continue;
        }
        const QString text =
            found.captured("fenced") + found.captured("indented").remove(QRegularExpression("(?m)^ {4}"));
        examples.push_back({page, int(all.first(found.capturedStart()).count('\n')) + 1, heading, text,
                            kindOf(found.captured("fence"), text)});
    }
    return examples;
}

} // namespace semblance::test
