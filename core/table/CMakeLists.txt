semblance_library(core_table core_base)
semblance_vectorize(unit.cpp)
