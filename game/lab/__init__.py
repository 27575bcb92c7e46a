"""The Lab, where algorithms are watched, rewound and raced."""
