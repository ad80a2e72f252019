semblance_library(core_project core_engine Qt6::Sql)
