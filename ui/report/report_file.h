#pragma once

#include "core/engine/document.h"

namespace semblance {

/// A4 pages, each marked as confidential. It needs a QGuiApplication, but no display, and may use any thread.
QByteArray pdfOf(const Document& document);

/// A PDF if the name ends in .pdf, and else HTML.
QByteArray reportBytes(const Document& document, const QString& fileName);

} // namespace semblance
