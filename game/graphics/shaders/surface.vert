// A wall, a floor or another solid surface. All light but the lantern's is worked out here, as that is cheaper.

uniform vec3 ambient, sunlight, exit_place;

in vec3 place, normal;
in vec2 uv;
in float shade;  // below 1 in corners, where less light reaches

out vec2 on_texture;
out vec3 offset, steady_light;
out float facing;

const vec3 TO_SUN = vec3(-0.8, -0.3, 0.52), EXIT_LIGHT = vec3(1.1, 0.75, 0.25);

void main() {
    offset = place - eye;
    gl_Position = project(offset);
    on_texture = uv;
    vec3 to_exit = exit_place - place;
    float exit_glow = max(0.0, 1.0 - length(to_exit) / 1.7) * step(0.0, dot(to_exit, normal));
    steady_light = (ambient + sunlight * max(0.0, 0.25 + 0.75 * dot(normal, TO_SUN)) + EXIT_LIGHT * exit_glow) * shade;
    facing = -dot(normal, offset) * shade;
}
