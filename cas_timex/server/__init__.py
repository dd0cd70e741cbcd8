"""The HTTP server: an INCEpTION recommender that learns, a DUUI component and a JSON tagging endpoint."""
