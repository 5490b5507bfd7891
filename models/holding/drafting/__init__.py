"""From a sentence of the reasons to a draft that can stand alone, or to none."""
