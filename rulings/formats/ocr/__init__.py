"""Text recognition: pictures of pages become lines with their places, as a PDF has them.

`scans` keeps to the limits, `cleaning` prepares a picture, `engine` runs Tesseract on it,
`layout` places the words, and `misreadings` mends what Tesseract gets wrong in legal German.
"""
