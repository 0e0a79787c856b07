"""Lays out the charts that templates draw as SVG. Positions are percentages of the plot."""
