"""The figures of the two papers. All are percentages."""

# Lee et al. 2014. Figures 4 and 5: F1 of strict and relaxed spans, types and values. Then Figure 6.
UWTIME = {
    "tbaq": ("Dev\\*", (84.0, 92.1, 87.1, 77.4), 81.8),
    "tbaq-corrected": ("Dev", (91.1, 95.7, 92.9, 87.6), 90.1),
    "wikiwars": ("WikiWars Dev", (86.5, 93.9, None, 82.3), None),
}
WITHOUT_CONTEXT = {"tbaq-corrected": 85.9, "wikiwars": 63.0}
# Figure 7: "nearly 70%" and "over 85%".
RECALL_AT_90_PRECISION = {"tbaq-corrected": 85.0, "wikiwars": 70.0}
COVERAGE = 96.0
# Figure 8. The text gives 64.7 for the three context operators together.
DIRECTION_ERRORS, CONTEXT_ERRORS, DETECTION_ERRORS, PARSE_ERRORS = 34.6, 64.7, 7.8, 2.0

# Ahn et al. 2007, on TERN 2004. Table 1, TEXT: precision, recall and F of identification and of exact match.
RECOGNITION = (91.2, 78.6, 84.4, 85.0, 73.2, 78.7)
ALIGNED = 90.2
# Table 2: overall, null and duration.
CLASS_ERRORS = {"BL": (20.85, 100.0, 25.34), "SVM": (10.78, 41.43, 15.07)}
# Tables 4 and 5: overall, after, before and same.
DIRECTION_CLASS_ERRORS = {
    "BL": (17.49, 45.87, 8.02, 19.34),
    "SVM": (22.45, 44.04, 15.78, 23.05),
    "SVM_VERB": (20.94, 31.19, 16.31, 23.46),
    "SVM_ALL": (11.85, 21.10, 9.89, 10.70),
}
NAME_ERRORS = {
    "BL": (10.00, 43.48, 10.61, 0.0),
    "SVM": (36.47, 60.87, 34.85, 30.86),
    "SVM_VERB": (31.76, 34.78, 34.85, 28.40),
    "SVM_ALL": (5.29, 13.04, 9.09, 0.0),
}
# Table 6, top: corrVAL, corrNOVAL and actTIMEX2, which are counts; then P, R, F, absP, absR and absF.
RUNS = {
    "BL": (859, 32, 1245, 81.3, 78.7, 80.0, 71.6, 62.4, 66.7),
    "LLL": (931, 33, 1245, 88.2, 85.3, 86.7, 77.4, 67.6, 72.2),
    "LLP": (938, 33, 1245, 91.2, 85.9, 88.5, 78.0, 68.0, 72.7),
    "LPL": (951, 39, 1245, 91.6, 87.1, 89.3, 79.5, 69.4, 74.1),
    "LPP": (987, 39, 1245, 95.1, 90.4, 92.7, 82.4, 71.9, 76.8),
    "PLL": (1008, 63, 1287, 88.6, 82.8, 85.6, 83.2, 75.1, 78.9),
    "PPP": (1097, 70, 1287, 96.6, 90.1, 93.2, 90.7, 81.8, 86.0),
}
