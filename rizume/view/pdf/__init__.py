"""The booklet and the handout, and the fonts and pages that they are set with."""
