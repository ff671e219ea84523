"""Animals that OpenMoji lacks and more than one game needs."""

from renders.kit.sprites import OUTLINE, Pen


def toucan(pen: Pen) -> None:
    """Draw a toucan on a branch."""
    black = "#33383d"
    pen.shape([(50, 48), (62, 70), (62, 70), (69, 66), (69, 66), (62, 44)], black)
    pen.line([(24, 62), (56, 59)], OUTLINE, 6.5)
    pen.line([(24, 62), (56, 59)], "#a57939", 3)
    pen.shape([(34, 9), (52, 6), (60, 22), (67, 44), (58, 60), (40, 57), (32, 36)], black)
    pen.shape([(35, 11), (48, 11), (51, 26), (46, 40), (34, 38)], "#fff6c9", width=1.4)
    pen.shape(
        [(37, 10), (37, 10), (16, 7), (4, 16), (2, 29), (2, 29), (14, 24), (37, 27), (37, 27)],
        "#ff9a1f",
    )
    pen.shape([(10, 12), (4, 17), (2, 28), (2, 28), (11, 24), (13, 18)], black, None)
    pen.line([(12, 20), (24, 18), (36, 21)], OUTLINE, 1.4)
    pen.oval((43, 18), 3.4, "#4db8ff", None)
    pen.oval((43, 18), 1.8, OUTLINE, None)
    for x in (43, 49):
        pen.line([(x, 57), (x - 1, 63)], "#4db8ff", 2.6)
