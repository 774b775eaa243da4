/* What Visual Studio starts a project with: nothing. */
