#include "ui/review/rule_purpose.h"

#include "core/base/tr.h"

#include <map>

namespace semblance {

QString purposeOfRule(const QString& key) {
    std::map<QString, QString> purposes{
        {"copies", Tr::tr("No real record may be copied, beyond what chance explains.")},
        {"extremes", Tr::tr("The largest value and the worst loss of a cell may not appear as they are.")},
        {"closeness", Tr::tr("Synthetic records may lie no nearer to real ones than chance explains.")},
        {"large_units", Tr::tr("The largest units may have no near copies, beyond what chance explains.")},
        {"outliers",
         Tr::tr("Units with extreme ratios may have no near copies, beyond what chance explains.")},
        {"largest_company", Tr::tr("A rival may not be able to estimate the largest company closely.")},
        {"sensitive_cells", Tr::tr("Totals that a table would suppress may not be reproduced closely.")},
        {"kept_values", Tr::tr("Real values that are released as they are may not single out a company.")},
        {"uniqueness", Tr::tr("Keys that only one real unit has may recur no more often than by chance.")},
        {"attribution", Tr::tr("Knowing a unit's keys may not give away its other values.")},
        {"location", Tr::tr("A model learnt from the synthetic files may not find where real units are.")},
        {"linkage", Tr::tr("The synthetic record most like a real one may not give away its location.")},
        {"earlier_releases",
         Tr::tr("Each release of the same data adds to the risk, so the ledger counts them.")},
        {"privacy_budget",
         Tr::tr("All releases of this data together must keep within the policy's budget.")},
        {"least_protection",
         Tr::tr("The range within which a value is hidden must be wide enough to matter.")},
        {"public_columns",
         Tr::tr("The guarantee leaves some columns as they are, so those must be declared public.")},
        {"secret_noise", Tr::tr("Nobody may be able to repeat the noise, and so subtract it.")},
        {"first_run",
         Tr::tr("Picking the best of several runs would tell of the data, so only the first counts.")},
        {"sign_off", Tr::tr("The policy may ask that a person vouches for exactly these files.")},
    };
    return purposes[key];
}

} // namespace semblance
