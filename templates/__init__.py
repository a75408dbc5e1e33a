"""The default Jinja templates, one file for each slide layout."""
