#version 330
// The first-person camera, which each first-person vertex shader starts with. x and y are the plan's, and z is up.

uniform vec3 eye;
uniform vec2 forward;
uniform vec3 lens;  // the zoom across and up, and how far the horizon lies above the middle of the picture

const float NEAR = 0.02;

// The picture's first row is its top, as a window's is. There is no far plane.
vec4 project(vec3 offset) {
    float depth = dot(offset.xy, forward), across = dot(offset.xy, vec2(-forward.y, forward.x));
    return vec4(across * lens.x, -offset.z * lens.y - depth * lens.z, depth - 2.0 * NEAR, depth);
}
