library(haven)

firms <- data.frame(
    id = c("001", "002", "003", "004"),
    town = c("Zürich", "東京", "", "Zürich"),
    sales = c(1234567.89, 0.1, NA, -120),
    opened = as.Date(c("1959-12-31", "2024-02-29", NA, "2001-01-02")),
    sent = as.POSIXct(c("2024-01-31 13:45:10", NA, NA, "2024-02-01 00:00:00"), tz = "UTC"))
attr(firms$sales, "label") <- "Sales, in €"
regions <- c(North = 1, South = 2, Unused = 3)

lettered <- function(letter) {
    cbind(firms,
          region = labelled(c(1, 2, 1, NA), regions),
          staff = labelled(c(5, tagged_na(letter), NA, -1001), c(Refused = tagged_na(letter))))
}
write_dta(lettered("b"), "haven.dta")
write_xpt(lettered("B"), "haven.xpt", version = 8)
write_sas(lettered("B"), "haven.sas7bdat")
write_sav(cbind(firms,
                region = labelled(c(1, 2, 1, NA), regions),
                staff = labelled_spss(c(5, -9, NA, -1001), c(Refused = -9), na_values = -9)),
          "haven.sav")

rules <- validate::validator(
    wage = in_range(payroll / staff, min = 6, max = 120),
    total = sales == goods_for_the_home_market + goods_for_export + services_for_the_home_market + services_for_export + other,
    if (region %in% c("North", "South") & staff > 0L) payroll > 0 else payroll == 0,
    known = !is.na(staff),
    abs(sales - 2 * payroll) <= 500)
validate::label(rules)[1] <- "Pay per head"
validate::origin(rules) <- "make.R"
validate::export_yaml(rules, "validate.yaml")
