"""What the TEI and PDF readers share: finding structure in words as they were printed."""
