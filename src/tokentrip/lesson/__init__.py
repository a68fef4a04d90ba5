"""A finished film as a lesson: a worksheet, its key, a quiz, and pages to try things on."""
