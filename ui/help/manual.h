#pragma once

#include <QUrl>

#include <vector>

class QTextDocument;

// The pages of docs/, which are built into the program.

namespace semblance {

struct ManualSection {
    QUrl address; ///< that of the first section of a page has no fragment
    QString title;
    QString text;
};

/// The address of a place such as "edits.md#reporter-types".
QUrl manualAddress(const QString& place);

/// Every section of every page. The pages for the three kinds of user come first.
std::vector<ManualSection> manualSections();

/// Fills a document with a page, in the theme's colours. Each heading is an anchor, named as links to it are,
/// and images are at most `width` wide. False if there is no such page.
bool loadManualPage(const QUrl& address, int width, QTextDocument& document);

} // namespace semblance
