#!/usr/bin/env node
const path = require("node:path");
const { build, root } = require("./build");

build();
require(path.join(root, "dist", "grader", "cli", "main.js"));
