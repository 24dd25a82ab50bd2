"""LTI 1.3 Advantage, on pylti1p3next. Nothing here runs until an administrator registers a platform."""
