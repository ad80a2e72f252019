#pragma once

#include "core/base/task.h"

#include <QFile>
#include <QXmlStreamReader>

#include <memory>
#include <string_view>

struct archive;

// Workbooks are zip archives of XML. Both directions stream, so nothing is unpacked onto a disk.

namespace semblance {

using Archive = std::unique_ptr<archive, int (*)(archive*)>;

/// One XML member of an archive.
class ZippedXml : private QIODevice {
public:
    /// Throws an Error if the file cannot be read or has no such member.
    ZippedXml(const QString& path, const QString& member, const Task& task);

    QXmlStreamReader& xml() { return m_xml; }
    /// Moves to the next start tag, at any depth. At the end of the member it returns false or, if the member
    /// is damaged, throws an Error.
    bool nextElement();
    /// Moves to the next child of the current element; false after the last.
    bool nextChild();
    bool at(QStringView name) const { return m_xml.name() == name; }
    /// The first attribute of that name, in any namespace. It lasts until the reader moves.
    QStringView attribute(QStringView name) const;

private:
    qint64 readData(char* data, qint64 size) override;
    qint64 writeData(const char* /*data*/, qint64 /*size*/) override { return -1; }
    bool isSequential() const override { return true; }
    bool arrive(bool found);
    [[noreturn]] void refuse() const;

    QFile m_file;
    const Task& m_task;
    Archive m_archive;
    qint64 m_size = 0;
    qint64 m_done = 0;
    bool m_damaged = false;
    QXmlStreamReader m_xml;
    QXmlStreamAttributes m_attributes;
};

/// Each call throws an Error if the device does not take it all.
class ZipWriter {
public:
    explicit ZipWriter(QIODevice& device);

    void start(const char* member);
    void write(std::string_view bytes);
    void finish();

private:
    void require(bool done) const;

    QIODevice& m_device;
    Archive m_archive;
};

} // namespace semblance
