#pragma once

#include <QDateTime>
#include <QLockFile>
#include <QStringList>

#include <vector>

namespace semblance {

struct Policy;

/// One release. It holds no value of the data.
struct LedgerEntry {
    QDateTime time;
    QString account;
    QString dataKey;
    QString dataName;
    QString method; ///< empty for files from another program
    QString digest;
    int files = 0;
    QString folder;
    QString policy;
    QString signedBy;
    QStringList overrides;  ///< each as "rule: reason"
    QString originalFolder; ///< of a two-file release
    double mu = 0;          ///< what a formally private release spent
    double epsilon = 0;
    QString publicKey; ///< of such a release: names the data by its public columns, which a correction keeps
};

/// Where the policy says, or else in the user's state folder.
QString ledgerPath(const Policy& policy);

/// Oldest first; none if there is no file yet. Throws an Error for a line that cannot be read.
std::vector<LedgerEntry> readLedger(const QString& path);

/// Holds a ledger against other releases, so that what is read of it stays true until the entry is added.
class LockedLedger {
public:
    /// Throws an Error.
    explicit LockedLedger(const QString& path);

    std::vector<LedgerEntry> entries() const { return readLedger(m_path); }
    /// The entry is on the disk when this returns. Throws an Error.
    void add(const LedgerEntry& entry) const;

private:
    QString m_path;
    QLockFile m_lock;
};

} // namespace semblance
