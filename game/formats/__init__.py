"""What people bring and take: text mazes, masks, level files, packs, share codes and print."""
