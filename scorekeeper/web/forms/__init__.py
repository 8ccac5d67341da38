"""WTForms forms, one module for each page group."""
