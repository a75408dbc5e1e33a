"""How the product is measured. Needs the `evaluate` extra; the product never imports it."""
