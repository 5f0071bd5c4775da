// The view's only way to the student's code. It is imported late, so the page survives its errors.
export { RobotApp } from "../src/RobotApp";
export { Player } from "../src/Player";
export { Robot } from "../src/Robot";
