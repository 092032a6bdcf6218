"""What a study publishes: from its teeth's records to tables, plots and a paragraph of methods."""

# Named so as not to meet a researcher's own files in the study's folder.
PREVALENCES = "pulpseg-prevalences.csv"
LENGTHS = "pulpseg-lengths.csv"
METHODS = "pulpseg-methods.txt"
PLOTS = ("pulpseg-counts.svg", "pulpseg-variants.svg", "pulpseg-lengths.svg")
ANSWER_FILES = (PREVALENCES, LENGTHS, METHODS, *PLOTS)
