"""What the end-to-end tests and the soak share: real processes, and answers worked out apart from them."""
