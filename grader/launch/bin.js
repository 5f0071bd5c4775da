#!/usr/bin/env node
const path = require("node:path");

require("./build")();
require(path.join(__dirname, "..", "..", "dist", "grader", "cli", "main.js"));
