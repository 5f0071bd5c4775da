// The view's only way to the student's code. It is imported late, so the page survives its errors.
// JManGUI comes first: that decides the order in which files that import each other are run.
export { JManGUI } from "../src/JManGUI";
export { Color } from "../src/Color";
export { Direction } from "../src/Direction";
export { JMan } from "../src/JMan";
export { Piece } from "../src/Piece";
