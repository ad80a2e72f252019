# The two main programs: arguments and wiring.
