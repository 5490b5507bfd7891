"""What a ruling says about itself: court, docket, date, outcome and parties."""
