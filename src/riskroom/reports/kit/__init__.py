"""Print-and-play kits, as PDF files."""

from riskroom.reports.kit.binding import PAPERS, kit_pdf
from riskroom.reports.kit.canvas import SmallPrint

__all__ = ["PAPERS", "SmallPrint", "kit_pdf"]
