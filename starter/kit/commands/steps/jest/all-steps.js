// Runs the step files as one, each on its own copy of the code: Jest is slow to set up each file.
const inspector = require("node:inspector");
const { join } = require("node:path");

/** VS Code keeps the source map of only the latest copy of a file, so in a debugger there is one. */
const isolate = inspector.url() ? (load) => load() : jest.isolateModules;

/** The last file may be a view/playable.ts. */
function testPlayable(whyUnplayable, classes) {
  test("the game can be played", () => {
    const why = whyUnplayable(classes, (random) => (Math.random = random));
    if (why) throw new Error(why);
  });
}

for (const file of JSON.parse(process.env.STEPS_FILES)) {
  describe(file, () => {
    try {
      isolate(() => {
        loadLikeThePage(file, require);
        const { whyUnplayable } = require(file);
        if (whyUnplayable) testPlayable(whyUnplayable, require(join(file, "..", "student.ts")));
      });
    } catch (error) {
      test("the code loads", () => {
        throw error;
      });
    }
  });
}
