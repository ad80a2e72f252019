#include "core/formats/sheets/zip.h"

#include "core/base/error.h"
#include "core/base/tr.h"
#include "core/formats/files.h"
#include "core/formats/write_all.h"

#include <QFileInfo>

#include <archive.h>
#include <archive_entry.h>

namespace semblance {

ZippedXml::ZippedXml(const QString& path, const QString& member, const Task& task)
    : m_file(path), m_task(task), m_archive(archive_read_new(), archive_read_free) {
    openToRead(m_file);
    archive_read_support_format_zip_seekable(m_archive.get());
    if (archive_read_open_fd(m_archive.get(), m_file.handle(), 1 << 16) != ARCHIVE_OK) {
        refuse();
    }
    for (archive_entry* entry = nullptr;;) {
        const int status = archive_read_next_header(m_archive.get(), &entry);
        if (status != ARCHIVE_OK && status != ARCHIVE_WARN) {
            refuse();
        }
        if (member.compare(QString::fromUtf8(archive_entry_pathname(entry)), Qt::CaseInsensitive) == 0) {
            m_size = archive_entry_size(entry);
            break;
        }
    }
    QIODevice::open(ReadOnly | Unbuffered);
    m_xml.setDevice(this);
}

void ZippedXml::refuse() const {
    throw Error(
        Tr::tr("%1 is damaged, is protected by a password, or is not the workbook that its name says. "
               "Open it in a spreadsheet and save it again.")
            .arg(m_file.fileName()));
}

qint64 ZippedXml::readData(char* data, qint64 size) {
    const qint64 count = m_task.stop.stop_requested()
                             ? -1
                             : archive_read_data(m_archive.get(), data, static_cast<std::size_t>(size));
    if (count < 0) {
        m_damaged = true;
        return -1;
    }
    if (constexpr qint64 step = 1 << 20; (m_done + count) / step > m_done / step) {
        m_task.report({Tr::tr("Reading %1").arg(QFileInfo(m_file).fileName()),
                       double(m_done) / double(std::max(m_size, m_done + 1))});
    }
    m_done += count;
    return count;
}

bool ZippedXml::arrive(bool found) {
    if (m_damaged || m_xml.hasError()) {
        m_task.throwIfCancelled();
        refuse();
    }
    m_attributes = found ? m_xml.attributes() : QXmlStreamAttributes();
    return found;
}

bool ZippedXml::nextElement() {
    m_attributes = {};
    while (!m_xml.atEnd() && m_xml.readNext() != QXmlStreamReader::StartElement) {
    }
    return arrive(m_xml.isStartElement());
}

bool ZippedXml::nextChild() {
    // While they are shared, the reader would have to copy its buffers.
    m_attributes = {};
    return arrive(m_xml.readNextStartElement());
}

QStringView ZippedXml::attribute(QStringView name) const {
    const auto found = std::ranges::find(m_attributes, name, &QXmlStreamAttribute::name);
    return found == m_attributes.end() ? QStringView() : found->value();
}

ZipWriter::ZipWriter(QIODevice& device)
    : m_device(device), m_archive(archive_write_new(), archive_write_free) {
    archive_write_set_format_zip(m_archive.get());
    // Not every spreadsheet opens Zip64.
    archive_write_set_options(m_archive.get(), "zip:!zip64,zip:compression-level=3");
    archive_write_set_bytes_in_last_block(m_archive.get(), 1);
    const auto put = [](archive*, void* target, const void* bytes, std::size_t size) -> la_ssize_t {
        return writeAll(*static_cast<QIODevice*>(target), bytes, size);
    };
    require(archive_write_open(m_archive.get(), &device, nullptr, put, nullptr) == ARCHIVE_OK);
}

void ZipWriter::start(const char* member) {
    const std::unique_ptr<archive_entry, void (*)(archive_entry*)> entry(archive_entry_new(),
                                                                         archive_entry_free);
    archive_entry_set_pathname(entry.get(), member);
    archive_entry_set_mode(entry.get(), AE_IFREG | 0600);
    require(archive_write_header(m_archive.get(), entry.get()) == ARCHIVE_OK);
}

void ZipWriter::write(std::string_view bytes) {
    require(archive_write_data(m_archive.get(), bytes.data(), bytes.size()) == std::ssize(bytes));
}

void ZipWriter::finish() {
    require(archive_write_close(m_archive.get()) == ARCHIVE_OK);
}

void ZipWriter::require(bool done) const {
    if (!done) {
        const QString cause = QString::fromUtf8(archive_error_string(m_archive.get()));
        throw Error(
            Tr::tr("Cannot write the table: %1.").arg(cause.isEmpty() ? m_device.errorString() : cause));
    }
}

} // namespace semblance
