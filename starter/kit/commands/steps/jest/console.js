// Editors add an import of Node's console unasked. In a test it gives the test's own console.
module.exports = console;
