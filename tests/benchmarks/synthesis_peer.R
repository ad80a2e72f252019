# Rscript synthesis_peer.R DATA METHOD FOLDER SEED [ITEM...]
# Writes the items to original.csv, and one synthesis by synthpop to theirs.csv. Its last line: the seconds.
suppressMessages(library(synthpop))
given <- commandArgs(TRUE)
original <- read.csv(given[1], stringsAsFactors = TRUE, na.strings = c("", "NA"))
if (length(given) > 4) original <- original[given[-(1:4)]]
save_as <- function(table, name) write.csv(table, file.path(given[3], name), row.names = FALSE, na = "")
save_as(original, "original.csv")

# By default it refuses a factor of over 60 levels.
seconds <- system.time(
  made <- syn(original, method = given[2], seed = as.integer(given[4]), maxfaclevels = 1000, print.flag = FALSE)
)[["elapsed"]]
save_as(made$syn, "theirs.csv")
cat("\n", seconds, "\n")
