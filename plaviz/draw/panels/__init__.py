"""The panels. Each turns a frame into layers of marks inside its own box."""
