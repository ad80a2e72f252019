# Rscript edit_peer.R DATA RULES FOLDER SEED
# 1,000 sweeps of EditImputeCont with 50 components, writing every hundredth of the last 500.
# Its last line: the sampler's seconds, and the median effective size of the items' totals over those 500.
suppressMessages(library(EditImputeCont))
given <- setNames(as.list(commandArgs(TRUE)), c("data", "rules", "folder", "seed"))

values <- read.csv(given$data, colClasses = "character")
values <- as.data.frame(lapply(values[names(values) != "id"], function(x) ifelse(x == "", -999, as.numeric(x))))

# The peer takes linear edits of three kinds, and assumes that values are positive.
rules <- readLines(given$rules)
bands <- grep("/", rules, value = TRUE)
band <- "^(\\S+) <= (\\S+) / (\\S+) <= (\\S+)$"
linear <- grep("/|>= 0$", rules, value = TRUE, invert = TRUE)
is_balance <- grepl("==", linear)
is_ratio <- !is_balance & grepl("*", linear, fixed = TRUE)
edits <- function(lines) if (length(lines) > 0) editmatrix(lines)
input <- readData(values,
                  ratio = edits(c(linear[is_ratio], sub(band, "\\1 * \\3 <= \\2", bands), sub(band, "\\2 <= \\4 * \\3", bands))),
                  range = edits(linear[!is_balance & !is_ratio]), balance = edits(linear[is_balance]))

set.seed(given$seed)
model <- createModel(input, K = 50)
seconds <- 0
totals <- NULL
for (sweep in 1:1000) {
  seconds <- seconds + system.time(model$Iterate(), gcFirst = FALSE)[["elapsed"]]
  if (sweep > 500) {
    imputed <- structure(model$Y.edited, dimnames = list(NULL, names(values)))
    totals <- rbind(totals, colSums(imputed))
    if (sweep %% 100 == 0) write.csv(imputed, file.path(given$folder, paste0(sweep, ".csv")), row.names = FALSE)
  }
}
cat("\n", seconds, median(apply(totals, 2, posterior::ess_bulk), na.rm = TRUE), "\n")
