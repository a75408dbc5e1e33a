"""Training the saliency and hierarchy forests on papers and their authors' slides."""
