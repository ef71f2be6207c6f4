"""One model of a review, worked out from its log alone, and a module for each way of writing it down."""

from counsel.report.building import build
from counsel.report.model import Report

__all__ = ["Report", "build"]
