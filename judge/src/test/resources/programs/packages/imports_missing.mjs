import "some-prompt";
