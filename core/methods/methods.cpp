#include "core/methods/method.h"

#include "core/methods/commuting/commuting.h"
#include "core/methods/copula/copula.h"
#include "core/methods/edit_synthesis/edit_synthesis.h"
#include "core/methods/establishment_privacy/establishment_privacy.h"
#include "core/methods/geomask/geomask.h"
#include "core/methods/meac/meac.h"
#include "core/methods/sequential/sequential.h"

namespace semblance {

std::span<const Method* const> methods() {
    static const edit_synthesis::EditSynthesis editSynthesis;
    using sequential::Model;
    static const sequential::Sequential cart(Model::Cart);
    static const sequential::Sequential ctree(Model::Ctree);
    static const sequential::Sequential forest(Model::Forest);
    static const sequential::Sequential parametric(Model::Parametric);
    static const sequential::Sequential sample(Model::Sample);
    static const copula::Copula frequency(copula::Encoding::Frequency);
    static const copula::Copula oneHot(copula::Encoding::OneHot);
    static const meac::Meac meac;
    static const geomask::Geomask geomask;
    static const establishment_privacy::EstablishmentPrivacy establishments;
    static const commuting::Commuting commuters;
    static const std::vector<const Method*> all{&editSynthesis, &cart,    &ctree,          &forest,
                                                &parametric,    &sample,  &frequency,      &oneHot,
                                                &meac,          &geomask, &establishments, &commuters};
    return all;
}

} // namespace semblance
