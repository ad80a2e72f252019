library(haven)

original <- read.csv("census/original.csv", na.strings = "")
plain <- function(data) unname(lapply(data, function(x) if (is.character(x)) replace(c(x), x == "", NA) else as.double(x)))
for (read in list(read_dta("census.dta"), read_sav("census.sav"), read_xpt("census.xpt"), read_xpt("census.xpt5"),
                  readxl::read_xlsx("census.xlsx", guess_max = 1e5), read.csv("office/census.csv"))) {
    stopifnot(isTRUE(all.equal(plain(read), plain(original), tolerance = 0, check.attributes = FALSE)))
}

stata <- read_dta("labelled.dta")
spss <- read_sav("labelled.sav", user_na = TRUE)
for (read in list(stata, spss)) {
    stopifnot(identical(as.character(as_factor(read$region)), c("North", "South", "North", NA)),
              attr(read$sales, "label") == "Sales, in €", read$town[2] == "東京",
              as.character(as_factor(read$staff))[2] == "Refused")
}
stopifnot(na_tag(stata$staff)[2] == "a", attr(spss$staff, "na_values") == -9)

ours <- yaml::read_yaml("check.json")
for (file in c("rules.yaml", "rules.R")) {
    results <- validate::values(validate::confront(original, validate::validator(.file = file), raise = "all"))
    failing <- sum(rowSums(!results, na.rm = TRUE) > 0)
    cat(file, ": ", failing, " records fail in validate, and ", ours$failing, " in Semblance\n", sep = "")
    stopifnot(failing == ours$failing)
}
cat("All agree.\n")
