#include "core/base/tr.h"
#include "core/formats/files.h"
#include "core/formats/rules/foreign_rules.h"

#include <QDir>
#include <QRegularExpression>

#include <yaml-cpp/yaml.h>

// A file of validate is blocks between lines of ---. Each is YAML, or else rules as R reads them.

namespace semblance {
namespace {

bool isYaml(const QString& block) {
    static const QRegularExpression key(
        R"(^ *(rules|options|include) *:[ \t]*($|[#\[{]|\S+\.(ya?ml|R|txt)['"]? *$))",
        QRegularExpression::MultilineOption);
    return block.contains(key);
}

QString textOf(const YAML::Node& node) {
    return node.IsDefined() && node.IsScalar() ? QString::fromStdString(node.Scalar()) : QString();
}

class YamlReader {
public:
    explicit YamlReader(QStringList& notes) : m_notes(notes) {}

    void read(const QString& path) {
        static const QRegularExpression fence(R"(^---[ \t]*$)", QRegularExpression::MultilineOption);
        const QString text = readTextFile(path);
        if (const QString file = QFileInfo(path).canonicalFilePath(); !m_read.contains(file)) {
            m_read.append(file);
            qsizetype linesBefore = 0;
            for (const QString& block : text.split(fence)) {
                if (isYaml(block)) {
                    // The blank lines make the positions those of the file.
                    readBlock(path, (QString(linesBefore, '\n') + block).toStdString());
                } else if (!block.trimmed().isEmpty()) {
                    m_lines.append(fromValidateText(block.trimmed(), m_notes));
                }
                linesBefore += block.count('\n');
            }
        }
    }

    QString text() const { return m_lines.join('\n') + '\n'; }

private:
    static Error errorAt(const QString& path, const YAML::Mark& mark, const QString& message) {
        return Error(
            Tr::tr("%1, line %2: %3")
                .arg(QFileInfo(path).fileName(), QString::number(std::max(mark.line, 0) + 1), message));
    }

    void readBlock(const QString& path, const std::string& block) {
        try {
            for (const auto& entry : YAML::Load(block)) {
                const QString key = textOf(entry.first);
                if (key == u"include") {
                    include(path, entry.second);
                } else if (key == u"rules" && (entry.second.IsSequence() || entry.second.IsNull())) {
                    for (const YAML::Node& rule : entry.second) {
                        readRule(path, block, rule);
                    }
                } else if (key != u"options") {
                    throw errorAt(path, entry.first.Mark(),
                                  Tr::tr("this should be options, include, or a list of rules."));
                }
            }
        } catch (const YAML::Exception& error) {
            throw errorAt(path, error.mark,
                          Tr::tr("this is not valid YAML (%1).").arg(QString::fromStdString(error.msg)));
        }
    }

    void include(const QString& path, const YAML::Node& files) {
        if (files.IsScalar()) {
            read(QFileInfo(path).dir().filePath(textOf(files).replace('\\', '/')));
        }
        for (const YAML::Node& file : files) {
            if (file.IsScalar()) {
                include(path, file);
            }
        }
    }

    void readRule(const QString& path, const std::string& block, const YAML::Node& rule) {
        const YAML::Node written = rule.IsMap() ? rule["expr"] : YAML::Node();
        if (!written.IsDefined() || !written.IsScalar()) {
            throw errorAt(path, rule.Mark(), Tr::tr("this rule has no expr."));
        }
        // YAML takes an unquoted ! for a tag, and the rule would say the opposite.
        if (const auto start = std::size_t(written.Mark().pos); start < block.size() && block[start] == '!') {
            throw errorAt(path, written.Mark(), Tr::tr("a rule that starts with ! needs quotes around it."));
        }
        const QString expression = textOf(written);
        std::optional<QStringList> lines =
            fromValidateRule(expression, textOf(rule["name"]).simplified(), m_notes);
        if (!lines) {
            const RuleSet parsed = parseRules(expression.simplified());
            throw errorAt(path, written.Mark(),
                          Tr::tr("the rule %1 cannot be used as an edit. %2")
                              .arg(expression.simplified().left(80),
                                   parsed.problems.empty() ? QString() : parsed.problems.front().message));
        }
        if (const QString label = textOf(rule["label"]).simplified(); !label.isEmpty()) {
            lines->front() += "  # " + label;
        }
        m_lines += *lines;
        if (++m_rules > mostRules) {
            throw errorAt(path, written.Mark(), Tr::tr("A rule set may hold at most 10,000 rules."));
        }
    }

    QStringList& m_notes;
    QStringList m_read;
    QStringList m_lines;
    int m_rules = 0;
};

} // namespace

bool hasYamlBlocks(const QString& text) {
    return text.startsWith(u"---") || isYaml(text);
}

QString fromValidateYaml(const QString& path, QStringList& notes) {
    YamlReader reader(notes);
    reader.read(path);
    return reader.text();
}

} // namespace semblance
