semblance_library(core_project core_release Qt6::Sql)
