//! What a guest writes first on its stream: the code's secret, and proof of its own key.
//!
//! That key is not the key of the guest's endpoint, which is new each time. A relay serves only one
//! endpoint for each key, and two processes can share a data folder.

use data_encoding::HEXLOWER;
use iroh::{EndpointId, PublicKey, SecretKey, Signature};

use super::ALPN;
use super::code::{InviteCode, Secret};

pub(super) const LENGTH: usize = size_of::<Secret>() + PublicKey::LENGTH + Signature::LENGTH;

/// The private key by which hosts recognise a guest.
#[derive(Clone)]
pub struct GuestKey(SecretKey);

impl GuestKey {
    /// Returns a new random key.
    pub fn generate() -> GuestKey {
        GuestKey(SecretKey::generate())
    }

    /// Reads what [`GuestKey::to_hex`] wrote.
    pub fn from_hex(text: &str) -> Option<GuestKey> {
        let bytes = HEXLOWER.decode(text.as_bytes()).ok()?;
        Some(GuestKey(SecretKey::from_bytes(&bytes.try_into().ok()?)))
    }

    /// Returns the key as 64 hexadecimal digits.
    pub fn to_hex(&self) -> String {
        HEXLOWER.encode(&self.0.to_bytes())
    }
}

pub(super) fn write(code: &InviteCode, key: &GuestKey, own_endpoint: EndpointId) -> Vec<u8> {
    let signature = key.0.sign(&signed_message(code.host, own_endpoint));
    [&code.secret[..], key.0.public().as_bytes(), &signature.to_bytes()].concat()
}

/// Returns the secret and the guest's public key, if the signature is right.
pub(super) fn read(
    bytes: &[u8; LENGTH],
    host: EndpointId,
    guest_endpoint: EndpointId,
) -> Option<(Secret, PublicKey)> {
    let (secret, rest) = bytes.split_first_chunk()?;
    let (key, signature) = rest.split_first_chunk()?;
    let (key, signature) = (PublicKey::from_bytes(key).ok()?, signature.try_into().ok()?);
    key.verify(&signed_message(host, guest_endpoint), &Signature::from_bytes(signature)).ok()?;
    Some((*secret, key))
}

/// It names both endpoints, so that a host cannot use a guest's signature elsewhere.
fn signed_message(host: EndpointId, guest_endpoint: EndpointId) -> Vec<u8> {
    [ALPN, host.as_bytes(), guest_endpoint.as_bytes()].concat()
}
