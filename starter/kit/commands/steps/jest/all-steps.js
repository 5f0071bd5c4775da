// Runs the step files as one, each on its own copy of the code: Jest is slow to set up each file.
for (const file of JSON.parse(process.env.STEPS_FILES)) {
  describe(file, () => {
    try {
      jest.isolateModules(() => {
        loadLikeThePage(file, require);
        require(file);
      });
    } catch (error) {
      test("the code loads", () => {
        throw error;
      });
    }
  });
}
